using StardewValley.Menus;

namespace StardewBench.Adapter;

/// <summary>Opens a shop's counter, so that every one leads straight to its offers.</summary>
internal static class RealCounters
{
    /// <summary>By map, the shop and keeper of each counter that first asks what the farmer has come for.</summary>
    private static readonly Dictionary<string, (string Shop, string Keeper)> Asking = new()
    {
        ["Blacksmith"] = ("Blacksmith", "Clint"),
        ["ScienceHouse"] = ("Carpenter", "Robin"),
        ["AnimalShop"] = ("AnimalShop", "Marnie"),
        ["AdventureGuild"] = ("AdventureShop", "Marlon"),
    };

    public static bool IsCounter(string[] action) =>
        action.FirstOrDefault() is "Buy" or "OpenShop" or "Blacksmith" or "Carpenter" or "AnimalShop" or "Saloon" or "HospitalShop" or "JojaShop" or "AdventureShop";

    /// <summary>The game's own check decides whether anyone serves.</summary>
    public static void Open(Point tile)
    {
        Farmer who = Game1.player;
        int days = who.daysLeftForToolUpgrade.Value;
        // Clint would hand over a finished tool and open no shop. It is picked up as an offer instead.
        if (who.toolBeingUpgraded.Value is not null) who.daysLeftForToolUpgrade.Value = Math.Max(1, days);
        try
        {
            RealFarmer.Check(tile);
        }
        finally
        {
            who.daysLeftForToolUpgrade.Value = days;
        }
        if (Game1.activeClickableMenu is not DialogueBox { isQuestion: true } question || !Asking.TryGetValue(who.currentLocation.Name, out var counter)) return;
        question.closeDialogue();
        Utility.TryOpenShopMenu(counter.Shop, counter.Keeper);
    }
}
