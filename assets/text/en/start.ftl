
## Failures to start or to go on, printed in the terminal or shown in a box

start-failed = Gomoku could not start.
start-stopped =
    Gomoku had to stop because of an error, most likely of the graphics driver.
    Start it in a terminal to see the details.
start-crashed =
    Gomoku had to stop because of an error:
    { $cause }
start-no-display =
    There is no display to open a window on.
    Run it in a desktop session. It needs Wayland or X11, and on Debian or Ubuntu these:
    sudo apt-get install libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
start-no-driver =
    No graphics driver was found.
    Install a Vulkan driver. On Debian or Ubuntu, this one works without a graphics card too:
    sudo apt-get install mesa-vulkan-drivers libvulkan1
start-old-driver = No graphics driver was found that the game can use. Install the newest one for your graphics card.
start-no-keyboard-library =
    The keyboard library libxkbcommon is missing. On Debian or Ubuntu:
    sudo apt-get install libxkbcommon-x11-0
