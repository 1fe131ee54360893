//! Drives Chromium through its DevTools protocol, which is JSON messages over two pipes.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

/// This only keeps a broken page from hanging the tests.
const PATIENCE: Duration = Duration::from_secs(60);
const QUIET: [&str; 7] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];
/// Runs before each page's own script. A click or a form returns at once, while the old screen is still shown.
/// `isSettled` keeps a test from taking that screen for the next one.
const WATCH_FOR_LEAVING: &str = "{
    let posts = 0, isLeaving = false;
    navigation.addEventListener('navigate', event => {
        isLeaving ||= !event.destination.sameDocument && event.downloadRequest === null;
    });
    const plainFetch = fetch;
    window.fetch = async (address, options) => {
        if (options?.method !== 'POST') return plainFetch(address, options);
        posts += 1;
        const response = await plainFetch(address, options).finally(() => posts -= 1);
        isLeaving ||= response.status === 201;
        return response;
    };
    window.isSettled = () => document.readyState === 'complete' && posts === 0 && !isLeaving;
    window.confirm = () => true;
}";

pub fn program() -> String {
    std::env::var("JUDGE_TESTS_CHROMIUM").unwrap_or_else(|_| "chromium".to_owned())
}

/// The options that every start of the browser needs.
pub fn options() -> Vec<&'static str> {
    let mut options = QUIET.to_vec();
    if rustix::process::geteuid().is_root() {
        options.push("--no-sandbox");
    }
    options
}

pub struct Browser {
    process: RefCell<Child>,
    answers: RefCell<BufReader<ChildStdout>>,
    last_id: Cell<u64>,
    /// The exceptions that pages have thrown, and what their security policy has blocked.
    faults: RefCell<Vec<Value>>,
    _profile: TempDir,
}

pub struct Tab<'a> {
    browser: &'a Browser,
    session: Value,
}

impl Browser {
    pub fn start() -> Browser {
        let profile = tempfile::tempdir().unwrap();
        // Chromium wants its pipes as the descriptors 3 and 4.
        let mut process = Command::new("sh")
            .args(["-c", "exec \"$@\" 3<&0 4>&1 </dev/null >/dev/null 2>&1", "sh", &program()])
            .args(options())
            // Chromium would drop keys until it has first painted a page.
            .arg("--allow-pre-commit-input")
            .args(["--remote-debugging-pipe", &format!("--user-data-dir={}", profile.path().display())])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let answers = BufReader::new(process.stdout.take().unwrap()).into();
        Browser {
            process: process.into(),
            answers,
            last_id: 0.into(),
            faults: Default::default(),
            _profile: profile,
        }
    }

    /// Each tab has a window of its own, so that none of them is hidden.
    pub fn open(&self, address: &str) -> Tab<'_> {
        let target =
            self.call(None, "Target.createTarget", json!({ "url": "about:blank", "newWindow": true }));
        let attach = json!({ "targetId": target["targetId"], "flatten": true });
        let tab = Tab {
            browser: self,
            session: self.call(None, "Target.attachToTarget", attach)["sessionId"].take(),
        };
        tab.call("Runtime.enable", json!({}));
        tab.call("Log.enable", json!({}));
        tab.call("Page.enable", json!({}));
        tab.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": WATCH_FOR_LEAVING }));
        tab.go(address);
        tab
    }

    fn call(&self, session: Option<&Value>, method: &str, parameters: Value) -> Value {
        self.last_id.set(self.last_id.get() + 1);
        let mut message = json!({ "id": self.last_id.get(), "method": method, "params": parameters });
        if let Some(session) = session {
            message["sessionId"] = session.clone();
        }
        self.process
            .borrow_mut()
            .stdin
            .as_mut()
            .unwrap()
            .write_all(format!("{message}\0").as_bytes())
            .unwrap();
        loop {
            let mut bytes = Vec::new();
            self.answers.borrow_mut().read_until(0, &mut bytes).unwrap();
            assert_eq!(bytes.pop(), Some(0), "the browser has ended");
            let mut answer: Value = serde_json::from_slice(&bytes).unwrap();
            if answer["id"] == self.last_id.get() {
                return answer["result"].take();
            }
            if answer["method"] == "Runtime.exceptionThrown"
                || answer["params"]["entry"]["source"] == "security"
            {
                self.faults.borrow_mut().push(answer);
            }
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Chromium ends when its pipe is closed, and `wait` closes it.
        let _ = self.process.get_mut().wait();
        assert!(std::thread::panicking() || self.faults.get_mut().is_empty(), "{:#?}", self.faults);
    }
}

impl Tab<'_> {
    pub fn call(&self, method: &str, parameters: Value) -> Value {
        self.browser.call(Some(&self.session), method, parameters)
    }

    pub fn go(&self, address: &str) -> &Self {
        self.call("Page.navigate", json!({ "url": address }));
        self
    }

    /// The value of a script. It is null while the tab is between two pages.
    pub fn value(&self, script: &str) -> Value {
        let parameters = json!({ "expression": script, "returnByValue": true, "awaitPromise": true });
        self.call("Runtime.evaluate", parameters)["result"]["value"].take()
    }

    /// The condition may also act on what it finds. It is one script, so the screen cannot change in between.
    #[track_caller]
    pub fn wait_for(&self, condition: &str) -> &Self {
        let started = Instant::now();
        while self.value(&format!("isSettled() && Boolean({condition})")) != true {
            let page = || self.value("document.body.innerText");
            assert!(
                started.elapsed() < PATIENCE,
                "never {condition} in:\n{}",
                page().as_str().unwrap_or_default()
            );
            std::thread::sleep(Duration::from_millis(25));
        }
        self
    }

    /// Waits until an element of this kind shows these words.
    #[track_caller]
    pub fn sees(&self, selector: &str, words: &str) -> &Self {
        self.wait_for(&visible(selector, words))
    }

    #[track_caller]
    pub fn clicks(&self, words: &str) -> &Self {
        self.clicks_on("a, button, summary", words)
    }

    #[track_caller]
    pub fn clicks_on(&self, selector: &str, words: &str) -> &Self {
        self.acts_on(selector, words, "found.click()")
    }

    /// Replaces the text of a field, as pasting does.
    #[track_caller]
    pub fn types(&self, selector: &str, text: &str) -> &Self {
        let insert = format!("document.execCommand('insertText', false, {})", json!(text));
        self.acts_on(selector, "", &format!("found.focus(); found.select(); {insert}"))
    }

    /// Sends the form that holds this field.
    #[track_caller]
    pub fn submits(&self, selector: &str) -> &Self {
        self.acts_on(selector, "", "found.form.requestSubmit()")
    }

    #[track_caller]
    fn acts_on(&self, selector: &str, words: &str, action: &str) -> &Self {
        let element = visible(selector, words);
        self.wait_for(&format!("(found => {{ if (found) {{ {action}; }} return found; }})({element})"))
    }

    pub fn presses(&self, key: &str) -> &Self {
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({ "type": kind, "key": key, "code": key }));
        }
        self
    }
}

/// A script that finds the first such element that is shown.
fn visible(selector: &str, words: &str) -> String {
    let (selector, words) = (json!(selector), json!(words));
    format!(
        "[...document.querySelectorAll({selector})].find(e => e.checkVisibility() && e.innerText.includes({words}))"
    )
}
