//! What a model's MTL means for its colour.

use glam::Vec3;

/// Under a colour darker than this in every channel, no texture could be made out.
const TOO_DARK: f32 = 0.1;

/// What a surface's texture, or plain white, is multiplied by. `diffuse` is its material's `Kd`.
///
/// The format says to multiply, but some tools write black where the texture takes the colour's place.
pub fn tint(diffuse: Option<Vec3>, textured: bool) -> Vec3 {
    let hides_texture = |color: &Vec3| textured && color.max_element() < TOO_DARK;
    diffuse.filter(|color| color.is_finite() && !hides_texture(color)).unwrap_or(Vec3::ONE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_texture_shows_as_it_is_under_black_or_no_colour() {
        for dark in [0.0, -0.0, 0.0001, 0.05, -1.0, f32::NAN] {
            assert_eq!(tint(Some(Vec3::splat(dark)), true), Vec3::ONE, "{dark}");
        }
        assert_eq!(tint(None, true), Vec3::ONE);
    }

    #[test]
    fn any_other_colour_tints_a_texture() {
        for color in [Vec3::X, Vec3::splat(0.8), Vec3::new(0.0, 0.0, 0.3)] {
            assert_eq!(tint(Some(color), true), color);
        }
    }

    #[test]
    fn black_without_a_texture_is_black() {
        assert_eq!(tint(Some(Vec3::ZERO), false), Vec3::ZERO);
    }
}
