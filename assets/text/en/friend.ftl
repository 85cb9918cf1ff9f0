## Inviting and joining

name-friend = Friend
friend-invite = Invite a friend
friend-invite-now = Invite
friend-join = Join
friend-join-title = Join a friend
friend-join-hint = Your friend’s invitation
friend-paste = Paste
friend-your-name = Your name
friend-name-hint = What your friend sees
friend-privacy = Your friend sees your name and your IP address, and the relay sees both players’ IP addresses but cannot read the game.
friend-privacy-direct = Your friend sees your name and your IP address, and no relay or other server is used.
relay-label = Relay
relay-public = Public
relay-own = My own
relay-hosts = My friend’s
relay-none = None
relay-address = The relay’s address
relay-detail = A relay is a server that connects two computers on different networks.
relay-none-detail = Without a relay, you must both be on the same network.
problem-relay = “{ $relay }” is not the address of a relay, so none is used.
problem-friend-opening = That opening rule does not suit this board and rule.
friend-connecting = Connecting…
friend-a-moment = This takes a few seconds.
friend-waiting = Waiting for your friend
friend-send-it = Send this invitation in any chat. Your friend pastes it into their Gomoku window, and the game begins.
friend-one-use = It lets one person in, for as long as you wait here.
friend-only-here = No relay is in use, so it works only on this network. It lets one person in, for as long as you wait here.
friend-copy = Copy
friend-copied = Copied
friend-failed = No connection
invitation-error = { $kind ->
       *[Missing] This is no invitation. One starts with “gomoku1-”.
        [Damaged] The invitation is cut short or changed. Copy all of it again.
        [Version] This invitation is from another version of Gomoku. You both need the same one.
    }

## When a link fails

friend-ended = This game is no longer connected to your friend. You can look at it, or play on from it here.
friend-elsewhere = This game is being played in another window.
friend-no-network = The network could not be used: { $cause }
friend-no-storage = The game with your friend cannot be stored or read: { $cause }
friend-unreachable = Nobody answers this invitation. It may be an old one, or your friend may be on another network with no relay. Ask for a new one.
friend-used = Somebody else has used this invitation, or it is an old one. Ask for a new one.
friend-version = Your friend’s Gomoku speaks version { $version } of the network game, which this one does not. You both need the same release.
friend-violation = Your friend’s program { $kind ->
        [Illegal] sent something that the rules do not allow
        [Late] did not keep to the clock
        [OutOfOrder] sent a move twice, or out of order
        [Oversized] sent a message that is far too long
        [Flood] sent far too many messages
       *[Unreadable] sent something that cannot be read
    }, so the connection was closed. The game is as it was.

## During the game

friend-direct = Connected
friend-relayed = Connected by the relay
friend-away = No connection to { $name }. The game waits, and goes on when they are back.
friend-gone = { $name } is not connected.
friend-connect-first = Connect to your friend again first.
friend-same-invitation = That is this game’s own invitation.
friend-claimed = { $loser } stayed away for over a minute.
friend-back = Back to your game with { $name }{ $turn ->
        [own] : it is your turn
       *[other] {""}
    }
friend-leave-title = Leave your friend?
friend-leave-detail = The game is not over, and after a minute your friend may claim the win. To go on with it, open it in Study → Library.
friend-leave-now = Leave
friend-left = { $name } has left.
friend-offline = You are not connected to your friend.
friend-reconnect = Connect again
friend-leave = Disconnect
friend-claim = Claim the win
friend-claim-in = Claim in { $seconds } s
friend-needed = That needs your friend, who is not connected.
friend-not-now = That has to wait until the game with your friend is over.
friend-help-on = You have both allowed hints and analysis in this game.
friend-draw-offered = You have offered a draw.
friend-say = Say…
friend-saying = { $saying ->
       *[Hello] Hello, and good luck!
        [GoodMove] Good move!
        [Oops] Oops!
        [Moment] One moment, please.
        [Thanks] Thanks for the game!
    }
friend-asks = { $name } asks { $request ->
       *[Undo] to take back their last move
        [Pause] for a pause
        [Rematch] for a rematch
        [Help] to allow hints and analysis for you both
    }.
friend-asked = You have asked { $name } { $request ->
       *[Undo] to let you take back your last move
        [Pause] for a pause
        [Rematch] for a rematch
        [Help] to allow hints and analysis for you both
    }.
friend-accept = Agree
friend-decline = Decline
friend-declined = { $name } has declined { $request ->
       *[Undo] the take-back
        [Pause] the pause
        [Rematch] the rematch
        [Help] to allow hints
    }.

## Sharing

share-title = Share
share-more = Share or copy…
share-picture = Copy a picture
share-moves = Copy the moves
share-link = Copy a link to a web board
share-gif = Save as a GIF…
share-picture-copied = The picture is copied. Paste it into a chat.
share-moves-copied = The moves are copied. Pasted into Gomoku, they open this position.
share-link-copied = The link is copied. It opens in a browser, or pasted into Gomoku.
share-link-sized = The link is copied. In a browser, the web board may have to be set to { $size } first.
share-saved = Saved as { $path }
