
## Failures to start or to go on, printed in the terminal or shown in a box

start-failed = 五子棋无法启动。
start-stopped =
    五子棋因出错而退出，很可能是显卡驱动的问题。
    在终端中启动可以看到详细信息。
start-crashed =
    五子棋因出错而退出：
    { $cause }
start-no-display =
    没有可用的显示器，无法打开窗口。
    请在桌面环境中运行。需要 Wayland 或 X11；在 Debian 或 Ubuntu 上还需要：
    sudo apt-get install libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
start-no-driver =
    找不到显卡驱动。
    请安装 Vulkan 驱动。在 Debian 或 Ubuntu 上，下面的驱动没有显卡也能用：
    sudo apt-get install mesa-vulkan-drivers libvulkan1
start-old-driver = 找不到可用的显卡驱动。请安装显卡的最新驱动。
start-no-keyboard-library =
    缺少键盘库 libxkbcommon。在 Debian 或 Ubuntu 上请运行：
    sudo apt-get install libxkbcommon-x11-0
