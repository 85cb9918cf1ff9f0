//! The real window: Bevy's plugins, sleeping when idle, and what to say when it cannot open.

use std::time::Duration;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{PrimaryWindow, RequestRedraw, WindowMode, WindowResizeConstraints};
use bevy::winit::{UpdateMode, WinitSettings};
use gomoku_store::{Home, StoredSettings};

use crate::args::Args;
use crate::base::{Palette, Step, paint};
use crate::board::BoardLayout;
use crate::plugin::GamePlugin;
use crate::settings::Settings;
use crate::{signals, sound, ui};

/// Shaders load in the background, and wake nothing when they are ready.
const WARM_UP_FRAMES: u32 = 8;
/// egui hears of a new size or zoom a frame late, and places its dialogs a frame later still.
const FRAMES_TO_REFLOW: u32 = 3;

/// Runs the game until its window closes.
pub fn run(args: Args) -> AppExit {
    let home = Home::find();
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    let mut app = App::new();
    app.add_plugins((
        bevy_plugins(),
        GamePlugin { args, home },
        ui::plugin,
        signals::plugin,
        sound::plugin,
    ))
    .insert_resource(WinitSettings {
        focused_mode: asleep,
        unfocused_mode: asleep,
    })
    .add_systems(Startup, spawn_camera)
    .add_systems(
        Update,
        (draw_until_settled, follow_settings, remember_size).after(Step::Present),
    );

    #[cfg(windows)]
    app.add_systems(
        Update,
        show_icon.run_if(on_message::<bevy::window::WindowCreated>),
    );

    let world = app.world_mut();
    // With it, a frame's time is when the previous one was drawn, which is stale after a sleep.
    world.remove_resource::<bevy::time::TimeReceiver>();
    let [width, height] = world.resource::<Settings>().window;
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.resolution = (width, height).into();
    }
    app.run()
}

fn bevy_plugins() -> impl PluginGroup {
    let [min_width, min_height] = StoredSettings::MIN_WINDOW.map(|side| side as f32);
    let window = Window {
        title: "Gomoku".into(),
        name: Some("gomoku".into()),
        resize_constraints: WindowResizeConstraints {
            min_width,
            min_height,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            ..default()
        })
        // Both would leave the screen a frame behind when the window falls asleep.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<PipelinedRenderingPlugin>()
        // It only sets a flag, which a sleeping window never reads.
        .disable::<TerminalCtrlCHandlerPlugin>()
}

fn spawn_camera(mut commands: Commands) {
    // Every edge is on a pixel or smoothed in its image, so multisampling would only cost time.
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off));
}

/// Windows puts a program's icon on the task bar by itself, but not on its title bar.
#[cfg(windows)]
fn show_icon(_: bevy::ecs::system::NonSendMarker) {
    use winit::platform::windows::IconExtWindows;

    let icon = winit::window::Icon::from_resource(1, None).ok();
    bevy::winit::WINIT_WINDOWS.with_borrow(|all| {
        (all.windows.values()).for_each(|window| window.set_window_icon(icon.clone()))
    });
}

fn draw_until_settled(
    layout: Res<BoardLayout>,
    mut frames_left: Local<u32>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if layout.is_changed() {
        let frames = if layout.is_added() {
            WARM_UP_FRAMES
        } else {
            FRAMES_TO_REFLOW
        };
        *frames_left = frames.max(*frames_left);
    }
    if *frames_left > 0 {
        *frames_left -= 1;
        redraw.write(RequestRedraw);
    }
}

fn follow_settings(
    settings: Res<Settings>,
    mut backdrop: ResMut<ClearColor>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    backdrop.0 = paint(Palette::of(settings.theme).backdrop);
    let mode = match settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn remember_size(window: Single<&Window, With<PrimaryWindow>>, mut settings: ResMut<Settings>) {
    let size = window.size().round().as_uvec2().to_array();
    // A minimised window has no size.
    if size != settings.window && !size.contains(&0) && !settings.full_screen {
        settings.window = size;
    }
}
