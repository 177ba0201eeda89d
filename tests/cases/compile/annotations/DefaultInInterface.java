interface Sized {
    int size() default 1;
}
