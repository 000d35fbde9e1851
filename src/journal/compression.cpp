#include <memory>
#include <stdexcept>

#include <zstd.h>

#include "journal/game_file.hpp"

namespace baize::journal {

std::string compress(std::string_view text) {
  constexpr int level = 9;  // the next shot's save may have to wait for it, and higher levels gain little
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string bytes(ZSTD_compressBound(text.size()), '\0');
  const std::size_t size = ZSTD_compress2(context.get(), bytes.data(), bytes.size(), text.data(), text.size());
  if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
  bytes.resize(size);
  return bytes;
}

Decompressed decompress(std::string_view bytes, std::size_t max_bytes) {
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
  std::string block(ZSTD_DStreamOutSize(), '\0');
  Decompressed result;
  while (!result.whole && result.text.size() <= max_bytes) {
    ZSTD_outBuffer out{block.data(), block.size(), 0};
    const std::size_t wanted = ZSTD_decompressStream(context.get(), &out, &in);
    if (ZSTD_isError(wanted) != 0) break;
    result.text.append(block, 0, out.pos);
    result.whole = wanted == 0 && in.pos == in.size;
    if (in.pos == in.size && out.pos < out.size) break;
  }
  return result;
}

}  // namespace baize::journal
