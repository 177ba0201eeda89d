import tools.Tool;

class Main extends Tool {
    void use(Tool other) {
        weight++;
        other.size++;
        new Tool();
    }
}
