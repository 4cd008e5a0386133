#pragma once

#include "storage/files/byte_stream.hpp"

namespace boardlog {

/// What a gzip stream holds. By zlib, since libarchive does not test gzip's checksum.
TextSource gunzipped(ByteStream& packed);

}  // namespace boardlog
