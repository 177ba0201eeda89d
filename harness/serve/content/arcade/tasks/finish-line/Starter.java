// The place is from 1 to 1000.
static String puzzle(int place) {
    return place + "th";
}
