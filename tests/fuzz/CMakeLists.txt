# The tests compile these files too, which keeps them from going stale.
add_executable(fuzzer entry.cpp properties.cpp)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzzer PRIVATE boardlog_engine)
