# Most of the compiler's time would go to the same headers and templates for each small file, so
# many files are compiled as one unit. Each further argument is a pattern for the paths of one unit;
# the first that fits counts, and all other files share a last unit. Names that are local to a file
# must differ within its unit.
function(boardlog_compile_in_units target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${BOARDLOG_UNITY} UNITY_BUILD_MODE GROUP
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE path)
    set(unit rest)
    foreach(pattern IN LISTS ARGN)
      if(path MATCHES "^(${pattern})/")
        string(MAKE_C_IDENTIFIER "${pattern}" unit)
        break()
      endif()
    endforeach()
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${unit})
  endforeach()
endfunction()
