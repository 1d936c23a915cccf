namespace StardewBench.Adapter;

/// <summary>Reads and teaches crafting and cooking recipes.</summary>
internal static class Recipes
{
    /// <summary>In English, whatever the game's language.</summary>
    private static readonly Dictionary<string, string> Labels = new() { ["-4"] = "Fish (Any)", ["-5"] = "Egg (Any)", ["-6"] = "Milk (Any)", ["-777"] = "Wild Seeds (Any)" };

    /// <summary>A save can name a recipe that came from a mod which is not here.</summary>
    public static Dictionary<string, Recipe> Read(Farmer who) =>
        who.craftingRecipes.Keys.Where(CraftingRecipe.craftingRecipes.ContainsKey).Concat(who.cookingRecipes.Keys.Where(IsDish)).ToDictionary(name => name, Describe);

    public static bool IsDish(string name) => CraftingRecipe.cookingRecipes.ContainsKey(name) && !CraftingRecipe.craftingRecipes.ContainsKey(name);

    public static void Teach(Farmer who, string name)
    {
        if (IsDish(name)) who.cookingRecipes.TryAdd(name, 0);
        else if (CraftingRecipe.craftingRecipes.ContainsKey(name)) who.craftingRecipes.TryAdd(name, 0);
        else throw new BridgeException(ErrorCode.BadEdit, $"There is no recipe named {name}.");
    }

    public static void TeachUpTo(Farmer who, int skill, int level)
    {
        foreach ((string name, string data) in CraftingRecipe.craftingRecipes.Concat(CraftingRecipe.cookingRecipes))
        {
            bool levelled = CraftingRecipe.TryParseLevelRequirement(name, data, IsDish(name), out int needs, out int least, false);
            if (levelled && needs == skill && least <= level) Teach(who, name);
        }
    }

    private static Recipe Describe(string name)
    {
        var recipe = new CraftingRecipe(name, IsDish(name));
        // An ingredient can be a category, which is no item and has only the game's own label.
        string NameOf(string id) => Labels.GetValueOrDefault(id) ?? ItemRegistry.GetData(id)?.InternalName ?? recipe.getNameFromIndex(id);
        return new(
            Needs: recipe.recipeList.Select(need => new Need(NameOf(need.Key), need.Value)).ToList(),
            Makes: recipe.GetItemData(useFirst: true).InternalName,
            Count: recipe.numberProducedPerCraft,
            Cooked: recipe.isCookingRecipe ? true : null);
    }
}
