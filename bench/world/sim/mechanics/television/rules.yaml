# `confirmed` and `approximate` mean what they do in core/rules.yaml.
confirmed:
  # The Queen of Sauce's dish on each Sunday, from spring 7 of year 1. After two years it starts again.
  sundays: [
    Stir Fry, Coleslaw, Radish Salad, Omelet,
    Baked Fish, Pancakes, Maki Roll, Bread,
    Tortilla, Trout Soup, Glazed Yams, Artichoke Dip,
    Plum Pudding, Chocolate Cake, Pumpkin Pie, Cranberry Candy,
    Pizza, Hashbrowns, Complete Breakfast, Lucky Lunch,
    Carp Surprise, Maple Bar, Pink Cake, Roasted Hazelnuts,
    Fruit Salad, Blackberry Cobbler, Crab Cakes, Fiddlehead Risotto,
    Poppyseed Muffin, Lobster Bisque, Bruschetta, Shrimp Cocktail ]

approximate:
  # The tiles under a new game's television, counted from the tile inside the door. Real saves confirm them for the
  # Standard farm's first house.
  televisionSet: { from: { x: -2, y: -7 }, to: { x: -1, y: -6 } }
