# What each release promised. A release's folder changes only with a step in CHANGELOG.md.
add_executable(client_of_1_0 1.0/client.cpp)
target_link_libraries(client_of_1_0 PRIVATE boardlog::storage)
target_compile_options(client_of_1_0 PRIVATE -O0)

add_test(NAME Released.AClientOfEachHeaderStillWorks
         COMMAND bash -c [[folder=$(mktemp -d); trap 'rm -rf "$folder"' EXIT; "$0" "$folder"]]
                 $<TARGET_FILE:client_of_1_0>)
add_test(NAME Released.CommandsPrintWhatTheyDid WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
         COMMAND python3 1.0/replay.py $<TARGET_FILE:boardlog> 1.0/commands.txt)
add_test(NAME Released.ViewsGiveWhatTheyDid WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
         COMMAND python3 1.0/replay.py $<TARGET_FILE:boardlog> 1.0/views.txt)
add_test(NAME Released.FrozenFilesAreUnchanged WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
         COMMAND sha256sum --check --quiet tests/released/SHA256SUMS)
