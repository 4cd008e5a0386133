#pragma once

#include <memory>
#include <vector>

#include <zstd.h>

#include "cli/system/sinks.hpp"
#include "storage/model/types.hpp"

namespace boardlog::cli {

/// One zstd frame after another, each with its checksum.
class Compressor {
 public:
  explicit Compressor(const TextSink& write) : write_(write), packed_(ZSTD_CStreamOutSize()) {
    if (!context_) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
  }

  void add(std::string_view text, ZSTD_EndDirective then = ZSTD_e_continue) {
    ZSTD_inBuffer in{text.data(), text.size(), 0};
    for (std::size_t left = 1; in.pos < in.size || (then == ZSTD_e_end && left > 0);) {
      ZSTD_outBuffer out{packed_.data(), packed_.size(), 0};
      left = ZSTD_compressStream2(context_.get(), &out, &in, then);
      if (ZSTD_isError(left) != 0) throw StorageError(ZSTD_getErrorName(left));
      if (out.pos > 0) write_({packed_.data(), out.pos});
    }
  }

 private:
  const TextSink& write_;
  std::vector<char> packed_;
  std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context_{ZSTD_createCCtx(),
                                                                   ZSTD_freeCCtx};
};

}  // namespace boardlog::cli
