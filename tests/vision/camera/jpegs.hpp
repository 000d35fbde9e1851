#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include <jpeglib.h>
#include <opencv2/core/mat.hpp>

namespace baize::test {

using Bytes = std::vector<std::uint8_t>;

struct JpegKind {
  cv::Size luma_per_chroma{2, 1};
  bool grey = false;
  bool tables = true;  ///< UVC cameras leave out the Huffman tables
  int restart_rows = 0;
};

inline Bytes jpeg_of(cv::Mat image, const JpegKind& kind = {}) {
  jpeg_compress_struct jpeg{};
  jpeg_error_mgr errors{};
  jpeg.err = jpeg_std_error(&errors);
  jpeg_create_compress(&jpeg);
  unsigned char* start = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&jpeg, &start, &size);
  jpeg.image_width = image.cols;
  jpeg.image_height = image.rows;
  jpeg.input_components = 3;
  jpeg.in_color_space = JCS_EXT_BGR;
  jpeg_set_defaults(&jpeg);
  jpeg_set_quality(&jpeg, 95, TRUE);
  jpeg.comp_info[0].h_samp_factor = kind.luma_per_chroma.width;
  jpeg.comp_info[0].v_samp_factor = kind.luma_per_chroma.height;
  if (kind.grey) jpeg_set_colorspace(&jpeg, JCS_GRAYSCALE);
  jpeg.restart_in_rows = kind.restart_rows;
  for (const int table : {0, 1}) {
    jpeg.dc_huff_tbl_ptrs[table]->sent_table = jpeg.ac_huff_tbl_ptrs[table]->sent_table = kind.tables ? FALSE : TRUE;
  }
  jpeg_start_compress(&jpeg, FALSE);
  for (int row = 0; row < image.rows; ++row) {
    JSAMPROW line = image.ptr(row);
    jpeg_write_scanlines(&jpeg, &line, 1);
  }
  jpeg_finish_compress(&jpeg);
  jpeg_destroy_compress(&jpeg);
  Bytes bytes(start, start + size);
  std::free(start);
  return bytes;
}

/// As a crowded bus leaves it: with its ends, and without a piece from between them.
inline Bytes with_a_hole(Bytes jpeg) {
  jpeg.erase(jpeg.begin() + std::ssize(jpeg) * 6 / 10, jpeg.begin() + std::ssize(jpeg) * 9 / 10);
  return jpeg;
}

}  // namespace baize::test
