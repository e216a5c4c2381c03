# Every target installs the tools it lacks (see scripts/setup).

SHELL := /bin/bash
export PATH := $(shell scripts/setup path)
# Trunk refuses the usual value, NO_COLOR=1.
unexport NO_COLOR

FUZZ := crates/record/fuzz/Cargo.toml

.PHONY: run dist cli test lint test-rust test-dist test-browsers
.NOTPARALLEL:

# A debug build, which is ready much sooner than a release. It stays out of dist/, so that nobody publishes it.
run:
	@scripts/setup play
	OWARE_QUICK=1 trunk build --dist target/site
	node scripts/serve.js target/site

dist:
	@scripts/setup web
	trunk build --release

cli:
	@scripts/setup rust
	cargo build --release --locked -p oware-cli

test: lint test-rust test-dist test-browsers

lint:
	@scripts/setup web
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo clippy --locked --target wasm32-unknown-unknown -p oware-app -p oware-worker -- -D warnings
	cargo fmt --manifest-path $(FUZZ) --check
	cargo clippy --locked --manifest-path $(FUZZ) --target-dir target --no-default-features -- -D warnings
	cargo fmt --manifest-path scripts/wasm-bindgen/Cargo.toml --check
	npx eslint --max-warnings 0 .
	npx tsc -p tsconfig.json
	npx tsc -p tsconfig.worker.json

test-rust:
	@scripts/setup rust
	cargo test --locked --workspace

test-dist: dist
	node scripts/weigh.js dist
	node --test $(wildcard tests/site/*.test.js tests/engine/*.test.mjs)

test-browsers: dist
	@scripts/setup browsers
	@scripts/relay
	node --test $(wildcard tests/online/*.test.js)
	npx playwright test
	node --test tests/webdriver/engines.test.js
