//! Mends the edges of egui's shapes and letters.
//!
//! egui's colours are made to be blended as stored, but bevy_egui blends them as light. That gives
//! rounded corners a dark fringe and makes dark text thin.

use bevy::prelude::*;
use bevy_egui::render::EGUI_SHADER_HANDLE;

const LAST_LINE: &str = "return vec4<f32>(linear_from_gamma_rgb(color_gamma.rgb), color_gamma.a);";
/// Takes the opacity that gives egui's result on the usual ground: light under dark, or the reverse.
const MENDED: &str = "
    let straight = min(color_gamma.rgb / max(color_gamma.a, 0.001), vec3<f32>(1.0));
    let shares = linear_from_gamma_rgb(vec3<f32>(color_gamma.a, 1.0 - color_gamma.a, 0.0));
    let opacity = mix(1.0 - shares.y, shares.x, dot(straight, vec3<f32>(0.3, 0.6, 0.1)));
    return vec4<f32>(linear_from_gamma_rgb(straight) * opacity, opacity);";

pub(super) fn plugin(app: &mut App) {
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    if let Some(mut shader) = shaders.get_mut(&EGUI_SHADER_HANDLE) {
        let source = shader.source.as_str().replace(LAST_LINE, MENDED);
        *shader = Shader::from_wgsl(source, shader.path.clone());
    }
}
