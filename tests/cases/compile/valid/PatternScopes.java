class Reader {
    void afterLabel(Object value) {
    out:
        while (!(value instanceof String text)) {
            break out;
        }
        String text = "";
    }
    int unbrokenLabel(Object value) {
    out:
        if (!(value instanceof String text))
            return 0;
        return text.length();
    }
    void emptyCases(Object value) {
        switch (value) {
        case String text:
        default:
        }
    }
}
