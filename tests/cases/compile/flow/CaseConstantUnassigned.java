class Menu {
    void choose(int choice) {
        switch (choice) {
        case 0:
            final int two = 2;
            break;
        case two:
        }
    }
}
