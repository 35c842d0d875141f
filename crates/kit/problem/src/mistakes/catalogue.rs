//! The mistakes that a program can make in any problem.
#![expect(missing_docs, reason = "the messages of a mistake describe it")]

use kit_words::Words;

use super::Mistake;

/// Defines a problem's own mistakes. Each line is `CONSTANT: "id", name, advice;`, where `name` and
/// `advice` are messages of the problem. The problem's function `problem_words` must be in scope.
#[macro_export]
macro_rules! problem_mistakes {
    ($($constant:ident: $id:literal, $name:ident, $advice:ident;)*) => {
        $(pub(super) const $constant: $crate::mistakes::Mistake = $crate::mistakes::Mistake {
            id: $id,
            name: |words| problem_words(words).$name(),
            advice: |words| problem_words(words).$advice(),
            explanation: None,
        };)*
    };
}

/// Defines the mistakes of every problem. Each line is
/// `CONSTANT: "id", name, advice, explanation;`, where the last three are messages of the kit.
macro_rules! general {
    ($($constant:ident: $id:literal, $name:ident, $advice:ident, $explanation:ident;)*) => {
        $(pub const $constant: Mistake = Mistake {
            id: $id,
            name: Words::$name,
            advice: Words::$advice,
            explanation: Some(Words::$explanation),
        };)*

        /// Every mistake that is not particular to one problem.
        pub const GENERAL: &[Mistake] = &[$($constant),*];
    };
}

general! {
    DIRECTION: "direction", direction, direction_advice, direction_why;
    DEPTH_FIRST: "depth-first", depth_first, depth_first_advice, depth_first_why;
    ROWS_COLUMNS: "rows-columns", rows_columns, rows_columns_advice, rows_columns_why;
    EDGE: "edge", edge, edge_advice, edge_why;
    WRAPS: "wraps", wraps, wraps_advice, wraps_why;
    MARKERS_BLOCK: "markers-block", markers_block, markers_block_advice, markers_block_why;
    IGNORES_WALLS: "ignores-walls", ignores_walls, ignores_walls_advice, ignores_walls_why;
    OFF_BY_ONE: "off-by-one", off_by_one, off_by_one_advice, off_by_one_why;
    NOT_RESET: "not-reset", not_reset, not_reset_advice, not_reset_why;
    STOPS_EARLY: "stops-early", stops_early, stops_early_advice, stops_early_why;
    END_MARKER: "end-marker", end_marker, end_marker_advice, end_marker_why;
    READS_CHARACTERS: "reads-characters", reads_characters, reads_characters_advice, reads_characters_why;
    OUT_OF_BOUNDS: "out-of-bounds", out_of_bounds, out_of_bounds_advice, out_of_bounds_why;
    UNINITIALISED: "uninitialised", uninitialised, uninitialised_advice, uninitialised_why;
    NO_RETURN: "no-return", no_return, no_return_advice, no_return_why;
    MIXED_IO: "mixed-io", mixed_io, mixed_io_advice, mixed_io_why;
    SHARED_ROWS: "shared-rows", shared_rows, shared_rows_advice, shared_rows_why;
    NO_AMPERSAND: "no-ampersand", no_ampersand, no_ampersand_advice, no_ampersand_why;
    WINDOWS_FORMAT: "windows-format", windows_format, windows_format_advice, windows_format_why;
    EARLY_CLOSE: "early-close", early_close, early_close_advice, early_close_why;
    NO_MAIN: "no-main", no_main, no_main_advice, no_main_why;
    FILE_IO: "file-io", file_io, file_io_advice, file_io_why;
    EXTRA_TEXT: "extra-text", extra_text, extra_text_advice, extra_text_why;
    WRONG_TEXT: "wrong-text", wrong_text, wrong_text_advice, wrong_text_why;
    EMPTY_LINES: "empty-lines", empty_lines, empty_lines_advice, empty_lines_why;
    EXIT_CODE: "exit-code", exit_code, exit_code_advice, exit_code_why;
    ENDLESS: "endless", endless, endless_advice, endless_why;
    TOO_SLOW: "too-slow", too_slow, too_slow_advice, too_slow_why;
    MEMORY: "memory", memory, memory_advice, memory_why;
    RECURSION: "recursion", recursion, recursion_advice, recursion_why;
    ESTIMATE: "estimate", estimate, estimate_advice, estimate_why;
    TRACE_BACK: "trace-back", trace_back, trace_back_advice, trace_back_why;
    SMALL_LIMIT: "small-limit", small_limit, small_limit_advice, small_limit_why;
    INPUT_FORMAT: "input-format", input_format, input_format_advice, input_format_why;
    MISSING_BRANCH: "missing-branch", missing_branch, missing_branch_advice, missing_branch_why;
    NOT_FLUSHED: "not-flushed", not_flushed, not_flushed_advice, not_flushed_why;
    USE_AFTER_FREE: "use-after-free", use_after_free, use_after_free_advice, use_after_free_why;
    EXCEPTION: "exception", exception, exception_advice, exception_why;
    RANDOM: "random", random, random_advice, random_why;
}
