#include "render/text.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <string_view>
#include <tuple>

#include <pango/pangocairo.h>

namespace baize::render {
namespace {

// All text is laid out at one size, and scaled as it is drawn.
constexpr double capital_px = 64;
constexpr double capital_units = capital_px * PANGO_SCALE;
constexpr double capital_ems = 0.727;  // of Inter
constexpr int unlimited = -1;
// Several screens of words. The rest is left out, so that no file or phone can stall a frame or overflow Pango's units.
constexpr std::size_t most_bytes = 4000;

template <typename T, auto release>
using Owned = std::unique_ptr<T, decltype([](T* object) { release(object); })>;
using PangoLayoutPtr = Owned<PangoLayout, g_object_unref>;

PangoContext* unhinted_context() {
  thread_local const auto context = [] {
    const Owned<PangoFontMap, g_object_unref> fonts(pango_cairo_font_map_new());
    Owned<PangoContext, g_object_unref> made(pango_font_map_create_context(fonts.get()));
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(made.get(), options.get());
    pango_context_set_round_glyph_positions(made.get(), FALSE);
    return made;
  }();
  return context.get();
}

/// With a little to spare, so that a box as wide as its words were measured holds them whatever the rounding.
int width_in_units(const Text& text) {
  if (text.box.width_mm <= 0) return unlimited;
  return static_cast<int>(std::ceil(16 * std::min(text.box.width_mm / text.capital_mm, 1e3)) + 1) *
         static_cast<int>(capital_units / 16);
}

/// As many whole characters as are laid out.
std::string_view kept_of(std::string_view words) {
  if (words.size() <= most_bytes) return words;
  const char* end = g_utf8_find_prev_char(words.data(), words.data() + most_bytes + 1);
  return words.substr(0, end != nullptr ? end - words.data() : 0);
}

PangoLayoutPtr pango_layout_of(const Text& text) {
  PangoLayoutPtr layout(pango_layout_new(unhinted_context()));
  const Owned<PangoFontDescription, pango_font_description_free> font(pango_font_description_from_string("Inter"));
  pango_font_description_set_weight(font.get(), static_cast<PangoWeight>(text.weight));
  pango_font_description_set_absolute_size(font.get(), capital_units / capital_ems);
  pango_layout_set_font_description(layout.get(), font.get());
  const std::string_view words = kept_of(text.words);
  const Owned<char, g_free> valid(g_utf8_make_valid(words.data(), static_cast<gssize>(words.size())));
  pango_layout_set_text(layout.get(), valid.get(), -1);

  // The table's own sentences run from the left, even when they begin with a name that does not.
  const bool has_latin = std::ranges::any_of(words, [](char byte) { return g_ascii_isalpha(byte); });
  pango_layout_set_auto_dir(layout.get(), has_latin ? FALSE : TRUE);
  const Owned<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
  pango_attr_list_insert(attributes.get(), pango_attr_insert_hyphens_new(FALSE));
  pango_layout_set_attributes(layout.get(), attributes.get());

  pango_layout_set_width(layout.get(), width_in_units(text));
  pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
  if (text.overflow == Overflow::shorten) {
    pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_MIDDLE);
    pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
  }
  return layout;
}

double width_in_capitals(PangoLayoutLine* line) {
  PangoRectangle logical{};
  pango_layout_line_get_extents(line, nullptr, &logical);
  return logical.width / capital_units;
}

/// As if its capitals were a millimetre high.
TextExtent extent_of(PangoLayout* layout) {
  TextExtent extent{.lines = pango_layout_get_line_count(layout),
                    .shortened = pango_layout_is_ellipsized(layout) != FALSE,
                    .missing_glyphs = pango_layout_get_unknown_glyphs_count(layout)};
  extent.height_mm = extent.lines * line_pitch;
  const PangoLogAttr* characters = pango_layout_get_log_attrs_readonly(layout, nullptr);
  const char* words = pango_layout_get_text(layout);
  for (int index = 0; index < extent.lines; ++index) {
    PangoLayoutLine* line = pango_layout_get_line_readonly(layout, index);
    extent.width_mm = std::max(extent.width_mm, width_in_capitals(line));
    extent.word_broken |= index > 0 && characters[g_utf8_strlen(words, line->start_index)].is_line_break == 0;
  }
  return extent;
}

/// -0.5 at the left, and 0.5 at the right.
double side_of(Align align) { return (static_cast<int>(align) - 1) / 2.0; }

/// Cairo's pixels are words with alpha on top, and colours that it has multiplied. Clear ones take the text's colour,
/// so that sampling between pixels leaves no dark fringe.
void straighten(std::span<const std::uint32_t> pixels, Colour ink, std::vector<std::uint8_t>& rgba) {
  const std::array<float, 3> clear{ink.red, ink.green, ink.blue};
  rgba.reserve(4 * pixels.size());
  for (const std::uint32_t pixel : pixels) {
    const std::uint32_t alpha = pixel >> 24U;
    for (unsigned channel = 0; channel < 3; ++channel) {
      const std::uint32_t value = (pixel >> (16 - 8 * channel)) & 0xffU;
      rgba.push_back(alpha == 0 ? static_cast<std::uint32_t>(255 * clear[channel]) : 255 * value / alpha);
    }
    rgba.push_back(alpha);
  }
}

}  // namespace

TextExtent measure(const Text& text) {
  constexpr std::size_t most_remembered = 4096;
  thread_local std::map<std::tuple<int, Weight, Overflow, std::string>, TextExtent, std::less<>> remembered;
  const int width = width_in_units(text);
  const std::string_view words = kept_of(text.words);
  const auto key = std::tie(width, text.weight, text.overflow, words);
  auto found = remembered.find(key);
  if (found == remembered.end()) {
    if (remembered.size() == most_remembered) remembered.clear();
    found = remembered.emplace(key, extent_of(pango_layout_of(text).get())).first;
  }
  TextExtent extent = found->second;
  extent.shortened |= words.size() < text.words.size();
  extent.width_mm *= text.capital_mm;
  extent.height_mm *= text.capital_mm;
  return extent;
}

Box lines_box(const Text& text) {
  const TextExtent extent = measure(text);
  const GlassPoint right{std::cos(text.box.angle), std::sin(text.box.angle)};
  return {text.box.centre + right * (side_of(text.align) * (text.box.width_mm - extent.width_mm)), extent.width_mm,
          extent.height_mm, text.box.angle};
}

Bitmap rasterise(const Text& text, double pixel_mm) {
  constexpr double overhang = 0.4;  // capitals, for accents and the tails of Arabic
  constexpr double most_px = 4096;  // the largest texture of a Raspberry Pi
  const PangoLayoutPtr layout = pango_layout_of(text);
  const TextExtent extent = extent_of(layout.get());
  const double scale = text.capital_mm / pixel_mm;
  const auto in_pixels = [&](double capitals) {
    return static_cast<int>(std::clamp(std::ceil((capitals + 2 * overhang) * scale), 1.0, most_px));
  };
  Bitmap bitmap{.width = in_pixels(extent.width_mm), .height = in_pixels(extent.height_mm)};

  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(bitmap.width) * bitmap.height);
  const Owned<cairo_surface_t, cairo_surface_destroy> surface(
      cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_ARGB32,
                                          bitmap.width, bitmap.height, 4 * bitmap.width));
  const Owned<cairo_t, cairo_destroy> pen(cairo_create(surface.get()));
  cairo_set_source_rgb(pen.get(), text.colour.red, text.colour.green, text.colour.blue);
  for (int index = 0; index < extent.lines; ++index) {
    PangoLayoutLine* line = pango_layout_get_line_readonly(layout.get(), index);
    const double width = width_in_capitals(line);
    const double left = side_of(text.align) * (extent.width_mm - width) - width / 2;
    const double baseline = (index + 0.5) * line_pitch + 0.5 - extent.height_mm / 2;
    cairo_identity_matrix(pen.get());
    cairo_move_to(pen.get(), bitmap.width / 2.0 + left * scale, std::round(bitmap.height / 2.0 + baseline * scale));
    cairo_scale(pen.get(), scale / capital_px, scale / capital_px);
    pango_cairo_show_layout_line(pen.get(), line);
  }
  cairo_surface_flush(surface.get());
  straighten(pixels, text.colour, bitmap.rgba);
  return bitmap;
}

}  // namespace baize::render
