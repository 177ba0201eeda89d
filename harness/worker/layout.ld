/* What few tests use of the classes below. A section goes where it is first named. */
SECTIONS {
    .text.seldom : {
        */library/String.o(*_String_*odePoint* *_String_getBytes* *_String_charsetNamed* *_String_regionMatches*)
        */library/Integer.o(*_Integer_*Unsigned*)
        */library/System.o(*_System_*Failure* *_System_*Propert*)
        */library/Throwable.o(*_Throwable_print* *_Throwable_*Suppressed* *_Throwable_*StackTrace*)
    }
} INSERT AFTER .text;

/* Gathers the code and constants that every child uses. A child maps them anew, 64 KB at each first touch, and
 * scattered over the program they would be a sixth of the cost of grading a submission. */
SECTIONS {
    .text.child : {
        */objects/harness/worker/sandbox/sandbox.o(.text* .rodata*)
        EXCLUDE_FILE(*/native/* */trace/* */collector.o */fields.o */junit.o */digits.o */foresight.o
                     */movement.o */ranges.o */wrong_way.o) */objects/runtime/*.o(.text* .rodata*)
        *libc.a:clone.o(.text) *libc.a:syscall.o(.text) *libc.a:prctl.o(.text) *libc.a:close.o(.text)
        *libc.a:write.o(.text) *libc.a:setrlimit64.o(.text) *libc.a:sched_setaffinity.o(.text)
        *libc.a:*setjmp.o(.text) *libc.a:sigjmp.o(.text) *libc.a:*longjmp*.o(.text) *libc.a:jmp-unwind.o(.text)
        *libc.a:mem*-avx*-unaligned-erms.o(.text*) *libc.a:mem*-evex*.o(.text*) *libc.a:memcmp-avx2*.o(.text*)
        *libc.a:memcpy*simd.o(.text) *libc.a:memset_generic.o(.text) *libc.a:strlen_asimd.o(.text)
        *libc.a:strlen-evex.o(.text*) *libc.a:strlen-avx2.o(.text*) *libc.a:pthread_cleanup_upto.o(.text)
        *libm*.a:ftestexcept.o(.text) *libm*.a:fclrexcpt.o(.text)
        /* What an exception needs, and then the commonest classes. */
        */native/system.o(.text* .rodata*) */native/ahead.o(.text* .rodata*)
        */library/Failures.o(.text* .rodata*) */library/Throwable.o(.text* .rodata*)
        */library/Exception.o(.text* .rodata*) */library/RuntimeException.o(.text* .rodata*)
        */library/*IndexOutOfBoundsException.o(.text* .rodata*)
        */library/LanguageSupport.o(.text* .rodata*) */library/System.o(.text* .rodata*)
        */library/*StringBuilder.o(.text* .rodata*)
        */library/Math.o(*_Math_abs* *_Math_min* *_Math_max* *_Math_round* *_Math_floorMod* .rodata*)
        */library/Integer.o(.text* .rodata*) */library/String.o(.text* .rodata*)
        */library/WholeNumberText.o(.text* .rodata*)
        /* Sorting gets 64 KB of its own. */
        . = ALIGN(65536);
        */library/NumberSorter.o(.text* .rodata*) */library/Arrays.o(.text* .rodata*)
    }
} INSERT BEFORE .text;

/* Gathers what every child writes, so that one page is copied for it and not five. The state of steps.c comes last,
 * since most tests use only its start. */
SECTIONS {
    library_statics ALIGN(4096) : { *(library_statics) }
    .data.child : {
        */runtime/hooks.o(.data .bss) */runtime/failure.o(.bss) */runtime/heap.o(.bss) */runtime/job.o(.bss)
        ASSERT(ABSOLUTE(.) - ADDR(library_statics) < 4096, "what every child writes must fit one page");
        */runtime/steps.o(.bss)
    }
} INSERT AFTER .data;

/* Large arrays that are seldom used go last, so that all the rest needs one page table in each child. After them
 * come libtcc's variables, which children do not inherit. */
SECTIONS {
    .bss.large : {
        */runtime/classes.o(.bss) */runtime/memory.o(.bss) */runtime/streams.o(.bss) */runtime/trace/*.o(.bss)
        *libgc.a:*(.bss) *(.bss.large)
    }
    .bss.compiler ALIGN(CONSTANT(MAXPAGESIZE)) : {
        compiler_variables_start = .;
        *libtcc.a:*(.bss)
        . = ALIGN(CONSTANT(MAXPAGESIZE));
        compiler_variables_end = .;
    }
} INSERT AFTER .bss;

/* All that is never written: see huge_code.c. */
constant_memory_start = __executable_start;
constant_memory_end = ADDR(.eh_frame) + SIZEOF(.eh_frame);
