/** Set at build time. On in tests, where the store then catches any use of an erased handle. */
declare const CHECK_HANDLES: boolean;
