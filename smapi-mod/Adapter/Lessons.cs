namespace StardewBench.Adapter;

/// <summary>The recipes of heart events. An episode holds those back, so they come overnight as in the simulator.</summary>
internal static class Lessons
{
    private static readonly (string Recipe, string Villager, int Hearts)[] All =
    {
        ("Flute Block", "Robin", 6),
        ("Drum Block", "Robin", 6),
        ("Tea Sapling", "Caroline", 2),
        ("Wild Bait", "Linus", 4),
        ("Mini-Jukebox", "Gus", 5),
        ("Cookies", "Evelyn", 4),
    };

    public static void Give(Farmer who)
    {
        foreach ((string recipe, string villager, int hearts) in All)
        {
            // An unknown name would throw in the middle of the night.
            bool exists = Recipes.IsDish(recipe) || CraftingRecipe.craftingRecipes.ContainsKey(recipe);
            if (exists && who.getFriendshipHeartLevelForNPC(villager) >= hearts) Recipes.Teach(who, recipe);
        }
    }
}
