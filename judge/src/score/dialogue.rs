//! The verdict for a dialogue with an interactor.

use super::exit::failure;
use super::reply::{self, Helper};
use crate::run::{Dialogue, Exit};
use crate::verdict::{Score, Verdict};
use crate::words::text::Text;
use crate::words::units::show_time;

/// `None` if it went well, so far as the interactor can tell.
pub fn breakdown(dialogue: &Dialogue, exit: &Exit) -> Option<Score> {
    let objection = dialogue.reply.as_ref().filter(|reply| !reply::lets_pass(reply));
    match (objection.map(|reply| reply::score(reply, Helper::Interactor, None)), failure(exit)) {
        (Some(Score { verdict: Verdict::JudgeError, message: Some(cause) }), None) => {
            Some(Verdict::JudgeError.because(cause.above(text!(
                "If it met the end of its input, it should reject the solution instead.",
                "입력의 끝을 만난 것이라면 인터랙터가 오답으로 판정하도록 고치세요."
            ))))
        }
        (Some(word), _) if word.verdict == Verdict::JudgeError || dialogue.interactor_was_first => Some(word),
        (_, Some((Verdict::TimeLimit, _))) if dialogue.both_waited => {
            Some(Verdict::TimeLimit.because(deadlock(dialogue, exit)))
        }
        (_, Some((verdict, cause))) => Some(verdict.because(cause)),
        (word, None) => word,
    }
}

fn deadlock(dialogue: &Dialogue, exit: &Exit) -> Text {
    let how = dialogue.flush.as_ref().map(|call| format!(": {call}")).unwrap_or_default();
    let also = if dialogue.is_mid_line {
        text!("Its last line also lacks a newline.", "마지막 줄에 줄바꿈도 빠졌습니다.")
    } else {
        text!(
            "If it does, it reads more than the interactor says. The input ends only when the interactor does.",
            "이미 그렇게 한다면 인터랙터가 주는 것보다 많이 읽고 있습니다. 입력은 인터랙터가 끝나야 끝납니다."
        )
    };
    text!(
        "it and the interactor waited for each other for {}; flush after every line that you print{how}",
        "풀이와 인터랙터가 {} 동안 서로를 기다렸습니다. 한 줄을 출력할 때마다 버퍼를 비우세요(flush){how}",
        show_time(exit.usage.wall)
    )
    .above(also)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::process::{Ending, Stop};
    use crate::score::reply::tests::reply;
    use crate::study::problem::Protocol;

    #[test]
    fn the_verdicts_come_in_their_order() {
        let endings = [(None, 0), (None, 1), (Some(Stop::Cpu), 1)];
        // For a solution that ends well, that crashes, and that runs out of time.
        for (code, interactor_was_first, verdicts) in [
            (Some(5), false, "JE JE JE"),
            (Some(43), true, "WA WA WA"),
            (Some(43), false, "WA RE TLE"),
            (Some(42), true, "AC RE TLE"),
            (None, false, "AC RE TLE"),
        ] {
            let reply = code.map(|code| reply(Protocol::Kattis, code, None));
            let dialogue =
                Dialogue { reply, interactor_was_first, both_waited: false, is_mid_line: false, flush: None };
            let found = endings.map(|(stop, code)| {
                let mut exit = Exit::after(1.0);
                (exit.usage.stop, exit.usage.ending) = (stop, Ending::Exited(code));
                breakdown(&dialogue, &exit).map_or("AC", |score| score.verdict.code())
            });
            assert_eq!(found.join(" "), verdicts, "{code:?}");
        }
    }
}
