find_package(benchmark REQUIRED)

add_library(bench_sample STATIC sample.cpp)
target_link_libraries(bench_sample PUBLIC boardlog_storage fmt::fmt)

foreach(tool fit_likelihood make_logs repair_rates)
  add_executable(${tool} ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE bench_sample)
endforeach()

add_executable(micro_benchmarks micro.cpp)
target_link_libraries(micro_benchmarks PRIVATE boardlog_engine benchmark::benchmark)
