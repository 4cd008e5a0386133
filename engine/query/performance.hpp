#pragma once

namespace boardlog {

/// The rating at which that score, from 0 to 1, is expected against these opponents, by FIDE's
/// table. It is at most 800 away from theirs.
int performance(double mean_rating, double score);

}  // namespace boardlog
