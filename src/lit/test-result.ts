/** Each outcome of a test by lit's name for it, in the order of the summary. */
export const STATUSES = {
  UNSUPPORTED: { label: 'Unsupported', isFailure: false },
  PASS: { label: 'Passed', isFailure: false },
  UPDATED: { label: 'Updated', isFailure: false },
  XFAIL: { label: 'Expectedly Failed', isFailure: false },
  UNRESOLVED: { label: 'Unresolved', isFailure: true },
  TIMEOUT: { label: 'Timed Out', isFailure: true },
  FAIL: { label: 'Failed', isFailure: true },
  XPASS: { label: 'Unexpectedly Passed', isFailure: true },
} as const;

export interface TestResult {
  status: keyof typeof STATUSES;
  /** Whole lines that say why, if it did not pass. */
  report: string;
}

export interface FinishedTest extends TestResult {
  /** The path, as it is shown. */
  name: string;
  seconds: number;
}
