baize_library(visitor PUBLIC baize_app baize_billiards baize_castles baize_curling baize_rally)
# Each of its sources uses the namespace of another family.
set_target_properties(baize_visitor PROPERTIES UNITY_BUILD OFF)
