//! The editorial's two searches, for a page.

use gridsearch::Direction;
use kit_render::page::{Caption, CellSearch, Phrase, Teach, Trace, Value};

use crate::parse::ALPHABET;
use crate::{KeyChest, Room};

const TO_KEY: Phrase = [
    "The first search looks for the key. The start is in the queue, at distance 0.",
    "第一次搜索寻找钥匙。起点入队，距离为 0。",
];
const KEY_FOUND: Phrase =
    ["The key leaves the queue. It is {0} from the start.", "钥匙出队，它距起点 {0} 步。"];
const TO_CHEST: Phrase = [
    "The second search looks for the chest. Every mark is cleared, and the key is in the queue.",
    "第二次搜索寻找宝箱。清空所有标记，钥匙入队。",
];
const CHEST_FOUND: Phrase = [
    "The key is {0} away, and the chest {1} more. The answer is {2}.",
    "到钥匙需要 {0} 步，再到宝箱需要 {1} 步。答案是 {2}。",
];
const NO_KEY: Phrase = [
    "The search ends without reaching the key. The answer is -1.",
    "搜索结束，没有到达钥匙。答案是 -1。",
];
const NO_CHEST: Phrase = [
    "The search ends without reaching the chest. The answer is -1.",
    "搜索结束，没有到达宝箱。答案是 -1。",
];

impl Teach for KeyChest {
    const TITLE: Phrase = ["The Key and the Chest", "钥匙与宝箱"];
    const LETTERS: &[(char, Phrase)] =
        &[('S', ["start", "起点"]), ('K', ["key", "钥匙"]), ('B', ["chest", "宝箱"])];
    const STEPS: [Phrase; 2] = [
        ["Go {0}, on the way to the key.", "向{0}走，去拿钥匙。"],
        ["Go {0}, on the way to the chest.", "向{0}走，去开宝箱。"],
    ];
    const PAGE_CELLS: usize = 1_000_000;

    fn search(room: &Room, trace: &mut Trace) {
        let search = CellSearch { grid: &room.grid, alphabet: &ALPHABET, order: Direction::ALL };
        let steps = |distance: u32| Value::Count(distance as usize, "step");
        let Some((key, first)) = search.run(trace, room.start, |cell| cell == room.key, &TO_KEY)
        else {
            return trace.show(Caption::new(None, &NO_KEY, &[]));
        };
        trace.show(Caption::new(Some(key), &KEY_FOUND, &[steps(first)]));
        match search.run(trace, room.key, |cell| cell == room.chest, &TO_CHEST) {
            Some((chest, second)) => {
                let values = [steps(first), steps(second), Value::Number(first + second)];
                let caption = Caption::new(Some(chest), &CHEST_FOUND, &values);
                trace.show(Caption { earlier: Some(key), ..caption });
            }
            None => trace.show(Caption::new(None, &NO_CHEST, &[])),
        }
    }
}
