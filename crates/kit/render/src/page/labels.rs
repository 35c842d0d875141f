//! The page's own words. `player.js` and `page.html` refer to them by name.

use super::Phrase;

/// In the order of `Direction::ALL`.
pub(super) const DIRECTIONS: [Phrase; 4] =
    [["north", "北"], ["south", "南"], ["west", "西"], ["east", "东"]];

pub(super) const LABELS: &[(&str, Phrase)] = &[
    ("case", ["Case {0} ({1}×{2})", "第 {0} 组（{1}×{2}）"]),
    ("cases", ["Case", "数据"]),
    ("search", ["The search", "搜索过程"]),
    ("route", ["The route", "路线"]),
    ("back", ["Back", "后退"]),
    ("forward", ["Forward", "前进"]),
    ("play", ["Play", "播放"]),
    ("pause", ["Pause", "暂停"]),
    ("step", ["Step", "进度"]),
    ("speed", ["Speed", "速度"]),
    ("replacement", ["Next replacement", "下一次替换"]),
    ("queue", ["Queue", "队列"]),
    ("empty", ["It is empty.", "队列为空。"]),
    ("more", ["and {0} more", "还有 {0} 个"]),
    ("distance", ["Distance {0}", "距离 {0}"]),
    ("layer", ["Layer {0}: box, side, moves", "第 {0} 层：箱子、方位、步数"]),
    ("state", ["player {0}, pushes {1}, moves {2}", "人在{0}，推 {1} 次，共 {2} 步"]),
    ("start", ["at the start", "起点"]),
    (
        "inspect",
        [
            "Point at a cell to see its route. A cell is (row, column).",
            "指向一个格子，可以查看它的路线。格子记作（行, 列）。",
        ],
    ),
    ("frontier", ["the frontier: in the queue", "搜索前沿：在队列中"]),
    ("visited", ["visited", "已访问"]),
    ("current", ["the current route", "当前路线"]),
    ("earlier", ["an earlier route", "先前的路线"]),
    ("distances", ["distance", "距离"]),
    ("pushes", ["the fewest pushes to this cell", "到达该格的最少推动次数"]),
    (
        "sides",
        [
            "a state, on the player's side; filled if in the queue",
            "状态，画在人所在的一侧；实心表示在队列中",
        ],
    ),
    ("ours", ["A best answer:", "最优解："]),
    ("theirs", ["Your answer:", "你的答案："]),
    ("move", ["Move {0}.", "第 {0} 步。"]),
    ("ready", ["Press Play, or use the arrow keys.", "点击“播放”，或者按方向键。"]),
    ("right", ["Your answer is right.", "你的答案正确。"]),
    (
        "wrong",
        [
            "Your answer stops at its first mistake. The checker says: {0}",
            "你的答案停在第一处错误。检查器的说明：{0}",
        ],
    ),
];
