//! Explains failures of Java programs.

use super::traces;
use crate::changes::{Experiments, Odds, Switch};
use crate::hints::{
    Code, Hints, Idioms, LogSigns, SlowCall, StackOverflow, Trace, Volume, print_decimals_with,
    use_wider_type,
};
use judge_base::text::Text;

pub(crate) struct JavaHints;

impl Hints for JavaHints {
    fn experiments(&self) -> Option<&'static Experiments> {
        Some(&Experiments {
            // The other way round, `+` may be joining strings.
            swaps: &[("-", "+", Odds::Fair), ("-=", "+=", Odds::Fair)],
            add_own: |_| (),
            switch: Some(Switch {
                prelude: "",
                is_chosen: |variable, index| format!("\"{index}\".equals(System.getenv(\"{variable}\"))"),
            }),
        })
    }

    fn log_signs(&self) -> &'static LogSigns {
        &traces::SIGNS
    }

    fn trace(&self, code: &Code<'_>, log: &str) -> Option<Trace> {
        traces::read(code, log)
    }

    fn stack_overflow(&self) -> StackOverflow {
        StackOverflow::InThread
    }

    fn idioms(&self) -> &'static Idioms {
        &Idioms { whole_input_readers: &[&["readAllBytes"]], ..Idioms::COMMON }
    }

    fn slow_calls(&self, code: &Code<'_>, input: Volume, output: Volume) -> Vec<SlowCall> {
        let mut calls = Vec::new();
        if code.has("Scanner") {
            let methods = ["nextInt", "nextLong", "nextDouble", "next", "nextLine"];
            calls.push(SlowCall {
                places: methods.iter().flat_map(|name| code.places_of(&[".", name, "("])).collect(),
                name: "Scanner",
                count: input.words,
                nanoseconds: 900,
                faster: "BufferedReader + StringTokenizer",
            });
        }
        let buffers = ["StringBuilder", "BufferedWriter", "PrintWriter", "joinToString"];
        if !buffers.iter().any(|name| code.has(name)) {
            let methods = ["println", "print", "printf"];
            calls.push(SlowCall {
                places: methods.iter().flat_map(|name| code.places_of(&[name, "("])).collect(),
                name: "println",
                count: output.words,
                nanoseconds: 1700,
                faster: "StringBuilder",
            });
        }
        calls
    }

    fn overflow_advice(&self, bits: u32) -> Option<Text> {
        Some(use_wider_type(if bits == 32 { "long" } else { "BigInteger" }))
    }

    fn decimals_advice(&self, _code: &Code<'_>, places: i32) -> Option<Text> {
        Some(print_decimals_with(places, &format!("printf(\"%.{places}f\", x)")))
    }
}
