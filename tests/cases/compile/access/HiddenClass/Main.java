import tools.Tool;

class Main {}
