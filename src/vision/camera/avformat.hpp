#pragma once

#include <dlfcn.h>

extern "C" {
#include <libavformat/avformat.h>
}

#include "core/input_error.hpp"

namespace baize::vision {

/// The functions of FFmpeg's library of containers. It brings over thirty more libraries, mostly for networks and
/// discs, and play with a live camera needs none of them. So it is loaded when a clip is first read or written.
class Avformat {
  static void* checked(void* found) {
    if (found == nullptr) throw InputError("{}; install FFmpeg's libavformat to read or write video", ::dlerror());
    return found;
  }

  void* library_ = checked(::dlopen("libavformat.so." AV_STRINGIFY(LIBAVFORMAT_VERSION_MAJOR), RTLD_NOW));

 public:
#define BAIZE_FUNCTION(name) \
  decltype(&::name) name = reinterpret_cast<decltype(&::name)>(checked(::dlsym(library_, #name)))
  BAIZE_FUNCTION(av_find_best_stream);
  BAIZE_FUNCTION(av_guess_frame_rate);
  BAIZE_FUNCTION(av_read_frame);
  BAIZE_FUNCTION(av_write_frame);
  BAIZE_FUNCTION(av_write_trailer);
  BAIZE_FUNCTION(avformat_alloc_output_context2);
  BAIZE_FUNCTION(avformat_close_input);
  BAIZE_FUNCTION(avformat_find_stream_info);
  BAIZE_FUNCTION(avformat_free_context);
  BAIZE_FUNCTION(avformat_index_get_entries_count);
  BAIZE_FUNCTION(avformat_index_get_entry);
  BAIZE_FUNCTION(avformat_new_stream);
  BAIZE_FUNCTION(avformat_open_input);
  BAIZE_FUNCTION(avformat_write_header);
  BAIZE_FUNCTION(avio_closep);
  BAIZE_FUNCTION(avio_feof);
  BAIZE_FUNCTION(avio_open);
  BAIZE_FUNCTION(avio_r8);
  BAIZE_FUNCTION(avio_seek);
  BAIZE_FUNCTION(avio_size);
  BAIZE_FUNCTION(avio_skip);
#undef BAIZE_FUNCTION
};

/// Throws InputError if the library is not installed.
inline const Avformat& avformat() {
  static const Avformat loaded;
  return loaded;
}

}  // namespace baize::vision
