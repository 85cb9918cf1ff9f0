## Inviting and joining

name-friend = 好友
friend-invite = 邀请好友
friend-invite-now = 邀请
friend-join = 加入
friend-join-title = 加入好友的对局
friend-join-hint = 好友发来的邀请码
friend-paste = 粘贴
friend-your-name = 你的名字
friend-name-hint = 好友看到的名字
friend-privacy = 好友能看到你的名字和 IP 地址；中继服务器能看到双方的 IP 地址，但看不到对局内容。
friend-privacy-direct = 好友能看到你的名字和 IP 地址，不经过任何服务器。
relay-label = 中继
relay-public = 公共
relay-own = 自建
relay-hosts = 用对方的
relay-none = 不用
relay-address = 中继服务器的地址
relay-detail = 双方不在同一个网络时，要靠中继服务器连上。
relay-none-detail = 不用中继时，双方必须在同一个局域网。
problem-relay = “{ $relay }”不是中继服务器的地址，这次不使用中继。
problem-friend-opening = 这种开局规则不适用于所选的棋盘和规则。
friend-connecting = 正在连接…
friend-a-moment = 请稍等几秒。
friend-waiting = 等待好友加入
friend-send-it = 用任何聊天软件把邀请码发给好友。对方把它粘贴到五子棋窗口里，对局就开始了。
friend-one-use = 邀请码只限一人使用，关掉这个对话框就失效。
friend-only-here = 没有使用中继，只能在同一个局域网内加入。邀请码只限一人使用，关掉这个对话框就失效。
friend-copy = 复制
friend-copied = 已复制
friend-failed = 没有连上
invitation-error = { $kind ->
       *[Missing] 这不是邀请码。邀请码以“gomoku1-”开头。
        [Damaged] 邀请码不完整或被改动过，请重新完整复制。
        [Version] 这个邀请码来自另一个版本，双方需要使用相同的版本。
    }

## When a link fails

friend-ended = 这一局已经无法再连上好友。你可以查看棋谱，或者在本机接着下。
friend-elsewhere = 这局棋正在另一个窗口里进行。
friend-no-network = 无法使用网络：{ $cause }
friend-no-storage = 无法保存或读取与好友的对局：{ $cause }
friend-unreachable = 没有人应答。邀请码可能已经失效，也可能双方不在同一个网络又没有中继。请好友重新邀请。
friend-used = 邀请码已被别人使用，或者已经失效。请好友重新邀请。
friend-version = 好友的程序使用第 { $version } 版联机协议，本程序不支持。双方需要使用相同的版本。
friend-violation = 对方的程序{ $kind ->
        [Illegal] 发来了不合规则的操作
        [Late] 没有遵守计时
        [OutOfOrder] 重复发送了着法，或者顺序不对
        [Oversized] 发来了过长的消息
        [Flood] 发来了过多的消息
       *[Unreadable] 发来了无法识别的内容
    }，连接已断开。棋局没有受到影响。

## During the game

friend-direct = 已连接
friend-relayed = 已通过中继连接
friend-away = 和 { $name } 的连接断了，对局暂停，对方回来后自动继续。
friend-gone = { $name } 不在线。
friend-connect-first = 请先重新连接好友。
friend-same-invitation = 这就是本局的邀请码。
friend-claimed = { $loser }离开超过一分钟，被判负。
friend-back = 回到和 { $name } 的对局{ $turn ->
        [own] ：轮到你了
       *[other] {""}
    }
friend-leave-title = 要离开好友吗？
friend-leave-detail = 对局还没有结束，一分钟后好友可以判你负。想接着下，请在“研究 → 对局库”里打开它。
friend-leave-now = 离开
friend-left = { $name } 离开了。
friend-offline = 还没有连上好友。
friend-reconnect = 重新连接
friend-leave = 断开
friend-claim = 判对方弃权
friend-claim-in = { $seconds } 秒后可判胜
friend-needed = 这需要好友同意，但现在没有连上。
friend-not-now = 和好友的对局结束后才能这样做。
friend-help-on = 双方已同意本局可以使用提示和分析。
friend-draw-offered = 你已提和。
friend-say = 说句话…
friend-saying = { $saying ->
       *[Hello] 你好，请多指教！
        [GoodMove] 好棋！
        [Oops] 下错了！
        [Moment] 请稍等。
        [Thanks] 多谢指教！
    }
friend-asks = { $name } { $request ->
       *[Undo] 想悔棋
        [Pause] 想暂停
        [Rematch] 想再来一局
        [Help] 提议双方都可以使用提示和分析
    }。
friend-asked = 你已{ $request ->
       *[Undo] 请求悔棋
        [Pause] 请求暂停
        [Rematch] 提议再来一局
        [Help] 提议双方都可以使用提示和分析
    }，正在等 { $name } 答复。
friend-accept = 同意
friend-decline = 拒绝
friend-declined = { $name } 不同意{ $request ->
       *[Undo] 悔棋
        [Pause] 暂停
        [Rematch] 再来一局
        [Help] 使用提示
    }。

## Sharing

share-title = 分享
share-more = 分享或复制…
share-picture = 复制图片
share-moves = 复制着法
share-link = 复制网页棋盘链接
share-gif = 存为 GIF 动图…
share-picture-copied = 图片已复制，可以粘贴到聊天里。
share-moves-copied = 着法已复制，粘贴到五子棋窗口就能打开这个局面。
share-link-copied = 链接已复制，可以用浏览器打开，也可以粘贴到五子棋窗口。
share-link-sized = 链接已复制。用浏览器打开时，可能要先把网页棋盘设为 { $size }。
share-saved = 已保存为 { $path }
