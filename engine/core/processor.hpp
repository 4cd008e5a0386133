#pragma once

// Instructions that most processors have, but that the compiler may not count on.

namespace boardlog {

#if defined(__x86_64__)

template <class Work>
[[gnu::target("bmi,bmi2,popcnt"), gnu::flatten]] auto with_bit_instructions(const Work& work) {
  return work();
}

template <class Work>
[[gnu::noinline, gnu::flatten]] auto without_bit_instructions(const Work& work) {
  return work();
}

/// Runs a loop over sets of bits. It is compiled twice, with all that it calls: for any processor,
/// and for those that can count, find and shift bits in one step.
template <class Work>
auto at_full_speed(const Work& work) {
  const bool has_them = __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
                        __builtin_cpu_supports("popcnt");
  return has_them ? with_bit_instructions(work) : without_bit_instructions(work);
}

#else

template <class Work>
[[gnu::flatten]] auto at_full_speed(const Work& work) {
  return work();
}

#endif

}  // namespace boardlog
