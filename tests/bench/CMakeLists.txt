add_executable(gemrace-skill skill.c)
target_link_libraries(gemrace-skill PRIVATE gemrace-engine)
