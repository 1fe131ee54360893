//! The HTML report, as Chromium lays it out.

use std::process::Command;

use serde_json::{Value, json};

use crate::reports::crowded;
use crate::support::{Run, Study};

/// Frames the report at a width and in a colour scheme, and writes down what it finds there.
const PROBE: &str = r#"<!doctype html><meta charset="utf-8"><body><script>
const luminance = colour => {
  const [r, g, b] = colour.match(/[\d.]+/g).map(v => v / 255).map(v => v <= 0.03928 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
};
function inspect(frame) {
  const page = frame.contentDocument, style = element => frame.contentWindow.getComputedStyle(element);
  const behind = element => style(element).backgroundColor.startsWith("rgba") ? behind(element.parentElement) : style(element).backgroundColor;
  const contrast = element => {
    const [low, high] = [luminance(style(element).color), luminance(behind(element))].sort();
    return (high + 0.05) / (low + 0.05);
  };
  const all = selector => [...page.querySelectorAll(selector)];
  const found = {
    dark: luminance(behind(page.body)) < 0.5,
    overflows: page.documentElement.scrollWidth > page.documentElement.clientWidth,
    readable: all("body *").every(element => contrast(element) >= 4.5),
    foreign: all("script, img, i, link, [src], a[href^=javascript]").length,
    deadLinks: all("a[href^='#']").filter(link => !page.getElementById(link.hash.slice(1))).length,
    ranked: all(".ranking tbody tr").length,
    cases: all(".cases tbody tr").length,
    lines: new Set(all(".chart polyline").map(line => style(line).stroke + style(line).strokeDasharray)).size,
    sources: all(".source").length,
    prose: all(".explanation strong").length,
    diff: all(".printed").some(line => line.textContent.includes("<script>alert(1)")),
  };
  document.body.textContent = "FOUND" + JSON.stringify(found) + "FOUND";
}
</script><iframe src="report.html" onload="inspect(this)" style="width: WIDTHpx; height: 800px"></iframe>"#;

fn inspect(study: &Study, browser: &str, width: u32, dark: bool) -> Value {
    study.write("probe.html", PROBE.replace("WIDTH", &width.to_string()));
    let mut chromium = Command::new(browser);
    chromium.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
    ]);
    chromium.args([
        "--disable-component-update",
        "--disable-sync",
        "--allow-file-access-from-files",
        "--dump-dom",
    ]);
    chromium.arg(format!("--user-data-dir={}", study.beside("profile").display()));
    chromium.arg(format!("--blink-settings=preferredColorScheme={}", u8::from(!dark)));
    #[cfg(unix)]
    if rustix::process::geteuid().is_root() {
        chromium.arg("--no-sandbox");
    }
    let run = Run::of(chromium.arg(study.root.join("probe.html")));
    serde_json::from_str(run.stdout.split("FOUND").nth(1).unwrap_or_else(|| panic!("{}", run.stderr)))
        .unwrap()
}

#[test]
fn the_page_is_readable_and_inert_on_a_desktop_and_a_phone() {
    let browser = std::env::var("JUDGE_TESTS_CHROMIUM").unwrap_or_else(|_| "chromium".to_owned());
    if !crate::has(&[&browser]) {
        return;
    }
    let study = crowded();
    study.judge(&["--runs", "1", "--output", "report.html"]).exits(1);
    for (width, dark) in [(1280, false), (360, true)] {
        let expected = json!({
            "dark": dark, "overflows": false, "readable": true, "foreign": 0, "deadLinks": 0,
            "ranked": 10, "cases": 100, "lines": 10, "sources": 10, "prose": 1, "diff": true,
        });
        assert_eq!(inspect(&study, &browser, width, dark), expected);
    }
}
