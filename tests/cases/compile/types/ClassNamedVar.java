class var {}
