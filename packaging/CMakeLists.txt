# What `cmake --install` puts in a prefix. The program keeps its data and its viewer beside it, as in the build folder,
# and bin/baize is a relative link to it: so a prefix can be moved.
set(home lib/baize)
install(TARGETS baize DESTINATION ${home})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/viewer DESTINATION ${home})
file(CREATE_LINK ../${home}/baize ${CMAKE_CURRENT_BINARY_DIR}/baize SYMBOLIC)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/baize DESTINATION bin)

# Installs FILE as DESTINATION/NAME.gz, with no date inside, as Debian wants its manuals and changelogs.
function(baize_install_gzipped file destination name)
  set(gzipped ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
  cmake_path(ABSOLUTE_PATH file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  execute_process(COMMAND gzip -9n INPUT_FILE ${file} OUTPUT_FILE ${gzipped} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${gzipped} DESTINATION ${destination})
endfunction()

baize_install_gzipped(baize.1 share/man/man1 baize.1)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION share/doc/baize)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/baize)
install(FILES baize.desktop DESTINATION share/applications)
install(FILES ${PROJECT_SOURCE_DIR}/viewer/app/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME baize.svg)

install(FILES kiosk/baize.service kiosk/baize-advertising@.service DESTINATION lib/systemd/system)
install(FILES kiosk/60-baize-advertising.rules DESTINATION lib/udev/rules.d)
install(FILES kiosk/80-baize.preset DESTINATION lib/systemd/system-preset)
install(FILES kiosk/baize.sysusers DESTINATION lib/sysusers.d RENAME baize.conf)
install(FILES kiosk/60-baize.rules DESTINATION share/polkit-1/rules.d)
install(FILES kiosk/bluetooth-main.conf DESTINATION share/doc/baize/examples)

include(deb/Package.cmake)
