interface I {
    <T> T f(T t);
    I i = t -> t;
}
