# Loading shared libraries would be two thirds of the time that `show` takes: libarchive alone
# brings in libxml2 and ICU. So static copies go ahead of the shared ones, wherever the system has
# them, and the linker drops each shared library that is then not needed. SQLite stays shared, to
# get the system's fixes.
function(boardlog_link_for_quick_start target)
  set(archives "")
  foreach(name archive nettle lzma zstd bz2 z utf8proc boost_serialization)
    find_library(BOARDLOG_STATIC_${name} NAMES lib${name}.a)
    mark_as_advanced(BOARDLOG_STATIC_${name})
    if(NOT BOARDLOG_STATIC_${name})
      return()
    endif()
    list(APPEND archives "${BOARDLOG_STATIC_${name}}")
  endforeach()
  set_target_properties(${target} PROPERTIES LINK_LIBRARIES "")
  target_link_libraries(${target} PRIVATE boardlog_commands $<TARGET_FILE:boardlog_app> $<TARGET_FILE:boardlog_storage>
                        $<TARGET_FILE:boardlog_engine> ${archives})
  target_link_options(${target} PRIVATE LINKER:--as-needed)
endfunction()
