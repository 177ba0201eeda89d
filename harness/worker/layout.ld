/* Gathers the code and constants that every child uses. A child maps them anew, 64 KB at each first touch, and
 * scattered over the program they would be a sixth of the cost of grading a submission. */
SECTIONS {
    .text.child : {
        */objects/harness/sandbox/sandbox.o(.text .text.* .rodata .rodata.*)
        EXCLUDE_FILE(*/native/*) */objects/runtime/*.o(.text .text.* .rodata .rodata.*)
        *libc.a:clone.o(.text) *libc.a:syscall.o(.text) *libc.a:prctl.o(.text) *libc.a:close.o(.text)
        *libc.a:write.o(.text) *libc.a:setrlimit64.o(.text) *libc.a:sched_setaffinity.o(.text)
        *libc.a:*setjmp.o(.text) *libc.a:sigjmp.o(.text) *libc.a:*longjmp*.o(.text) *libc.a:jmp-unwind.o(.text)
        *libc.a:mem*-avx*-unaligned-erms.o(.text*) *libc.a:mem*-evex*.o(.text*) *libc.a:memcmp-avx2*.o(.text*)
        *libc.a:strlen-evex.o(.text*) *libc.a:strlen-avx2.o(.text*)
    }
} INSERT BEFORE .text;
