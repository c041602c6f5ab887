// What went wrong in a step of `npm test`, for the summary with which a failed run ends.

import { stripVTControlCharacters } from "node:util";

/**
 * The parts of vitest's and Playwright's JSON reports that are read here.
 * @typedef {{ fullName: string, failureMessages: string[] | null }} VitestTest
 * @typedef {{ name: string, message: string, assertionResults: VitestTest[] }} VitestFile
 * @typedef {{ errors: { message: string }[], attachments: { path?: string }[] }} PlaywrightResult
 * @typedef {{ title: string, file: string, line: number, ok: boolean, tests: { results: PlaywrightResult[] }[] }} Spec
 * @typedef {{ specs?: Spec[], suites?: PlaywrightSuite[] }} PlaywrightSuite
 * @typedef {PlaywrightSuite & { testResults?: VitestFile[] }} Report
 */

const mostLines = 30;

/**
 * @param {string} title
 * @param {string} message
 * @returns {string}
 */
function entry(title, message) {
  const lines = message.trim().split("\n");
  const shown = lines.filter((line) => !/^\s+at .*(node_modules|node:|<anonymous>)/.test(line)).slice(0, mostLines);
  return [title, ...shown].join("\n    ");
}

/**
 * For a test that ran out of time, vitest's report has only a placeholder.
 * @param {string} message
 * @returns {string}
 */
function withTimeoutNamed(message) {
  return message.replace(/^Error: STACK_TRACE_ERROR/, "It timed out.");
}

/**
 * A file's own message is there when it could not be loaded.
 * @param {VitestFile} file
 * @returns {string[]}
 */
function vitestFailures({ name, message, assertionResults }) {
  const ofTests = assertionResults.flatMap(({ fullName, failureMessages }) =>
    (failureMessages ?? []).map((failure) => entry(`${name}: ${fullName}`, withTimeoutNamed(failure))),
  );
  return message ? [entry(name, message), ...ofTests] : ofTests;
}

/**
 * @param {PlaywrightSuite} suite
 * @returns {string[]}
 */
function playwrightFailures({ specs = [], suites = [] }) {
  const own = specs
    .filter(({ ok }) => !ok)
    .flatMap(({ title, file, line, tests }) =>
      tests
        .flatMap(({ results }) => results)
        .flatMap(({ errors, attachments }) => [
          ...errors.map(({ message }) => entry(`${file}:${line}: ${title}`, message)),
          ...attachments.flatMap(({ path }) => (path ? [`    Kept: ${path}`] : [])),
        ]),
    );
  return [...own, ...suites.flatMap(playwrightFailures)];
}

/**
 * Where no test is to blame, as when the linter fails or a test runner cannot start, the output ends with the cause.
 * @param {{ title: string, output: string, outputFile: string, report: Report }} step
 * @returns {string}
 */
export function describeFailure({ title, output, outputFile, report }) {
  const failures = [...(report.testResults ?? []).flatMap(vitestFailures), ...playwrightFailures(report)];
  const causes = failures.length > 0 ? failures : output.trimEnd().split("\n").slice(-mostLines);
  return stripVTControlCharacters([`== ${title} failed`, ...causes, `Its whole output is in ${outputFile}`].join("\n"));
}
