
## Stored settings, progress and games

problem-settings-damaged = 部分设置无法照原样使用（{ $cause }）。其余设置不变，原文件保留为 { $path }。
problem-settings-unread = 无法读取 { $path } 中的设置（{ $cause }），暂用默认设置。该文件未作改动。
problem-settings-write = 无法把设置保存到 { $path }：{ $cause }
problem-progress-damaged = 习题进度未能完整读取（{ $cause }）。能读出的进度都还在，原文件保留为 { $path }。
problem-progress-unread = 无法从 { $path } 读取习题进度（{ $cause }）。该文件未作改动。
problem-progress-write = 无法保存习题进度：{ $cause }
problem-library = 无法读取已保存的对局：{ $cause }
problem-game-unread = 无法打开已保存的对局 { $path }：{ $cause }。该文件未作改动。
problem-game-damaged = 这局棋的文件已损坏：{ $cause }。现在打开的是副本，{ $path } 未作改动。

## Why a file cannot be used

storage-missing = 文件已不存在
storage-denied = 没有权限
storage-full = 磁盘已满
storage-too-large = 文件太大
storage-is-folder = 这是文件夹，不是文件
storage-not-folder = 所需的文件夹被同名文件占用
storage-busy = 另一个窗口正在使用它
storage-damaged = 文件已损坏或来自更新版本的游戏，未作改动
storage-system = 系统提示“{ $message }”
storage-later = 文件来自更新版本的游戏，格式版本为 { $version }

## What is wrong in a file

storage-more = 另有 { $count } 处
storage-not-text = 第 { $line } 行含有不是 UTF-8 编码的字符
storage-bad-line = 无法识别第 { $line } 行的“{ $text }”
storage-guessed-heading = 第 { $line } 行的“{ $text }”已按标题 { $heading } 读取
storage-rest = 第 { $line } 行起的内容已略去
storage-broken = 第 { $line } 行处中断或有笔误
storage-bad-entry = 无法识别 { $key } 中的“{ $text }”
storage-at = 第 { $line } 行 { $key }：{ $cause }
storage-repeated = 第 { $line } 行的“{ $text }”与前面的内容重复或冲突，已略去
storage-misplaced = 写在了别的标题下，已按 { $key } 读取
storage-not-one-of = { $found } 无效，可选的值有 { $choices }
storage-not-number = { $found } 不是整数
storage-not-size = { $found } 不是有效的棋盘大小，应在 { $least } 到 { $most } 之间
storage-not-quoted = { $found } 不是带引号的文字
storage-not-pair = { $found } 不是含两项的列表
storage-not-group = 这里应是一组设置，而不是 { $found }
storage-clamped = { $found } 不在 { $least } 到 { $most } 之间，已改为 { $used }
storage-engine-unnamed = 引擎没有名称，已按文件名称为 { $name }
storage-engine-no-path = 引擎没有路径，已略去

## What is wrong in a stored game

storage-game-lost = 文件已损坏，无法恢复任何一手棋
storage-game-summary = 对局摘要已根据棋谱重新生成
storage-game-state = 对局双方、计时和悔棋记录可能与上次不同
storage-game-misfit = 悔棋记录与棋谱不符，已略去
storage-game-rebuilt = 棋谱已根据落子记录重建，但注释和变化可能有缺失
storage-game-cut = 着法、注释或变化可能有缺失
storage-game-short = 全局 { $total } 手中只恢复了 { $count } 手
storage-game-terms = 文件中的规则或棋盘大小前后不一致，请核对
