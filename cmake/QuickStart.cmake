# Loading shared libraries would be two thirds of the time that `show` takes: libarchive alone
# brings in libxml2 and ICU. So static copies go ahead of the shared ones, and the linker drops each
# shared library that is then not needed. SQLite stays shared, to get the system's fixes, and so
# does Nettle, whose licence asks that it can be replaced.
function(boardlog_link_for_quick_start target)
  set(names archive lzma zstd bz2 z utf8proc boost_serialization)
  set(packages libarchive-dev liblzma-dev libzstd-dev libbz2-dev zlib1g-dev libutf8proc-dev
               libboost-serialization-dev)
  set(archives "")
  foreach(name package IN ZIP_LISTS names packages)
    find_library(BOARDLOG_STATIC_${name} NAMES lib${name}.a)
    mark_as_advanced(BOARDLOG_STATIC_${name})
    if(NOT BOARDLOG_STATIC_${name})
      message(WARNING "There is no lib${name}.a (${package}), so boardlog will start more slowly.")
      return()
    endif()
    list(APPEND archives "${BOARDLOG_STATIC_${name}}")
  endforeach()
  find_library(BOARDLOG_NETTLE nettle REQUIRED)
  mark_as_advanced(BOARDLOG_NETTLE)
  set_target_properties(${target} PROPERTIES LINK_LIBRARIES "" BOARDLOG_STATIC_PACKAGES "${packages}")
  target_link_libraries(${target} PRIVATE boardlog_commands $<TARGET_FILE:boardlog_views>
                        $<TARGET_FILE:boardlog_system> $<TARGET_FILE:boardlog_storage>
                        $<TARGET_FILE:boardlog_engine> ${archives} ${BOARDLOG_NETTLE})
  target_link_options(${target} PRIVATE LINKER:--as-needed)
endfunction()
