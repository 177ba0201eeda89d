@interface N {
    int value();
}
@interface O {
    N inner() default @N(value = 1);
}
