namespace StardewBench.Adapter;

/// <summary>Reads and places orders: the tool that Clint has, and Joja's membership and projects.</summary>
internal static class RealOrders
{
    public const string Membership = "Joja Membership";

    public const string GreenhouseFlag = "ccPantry";

    public const string MinecartsFlag = "ccBoilerRoom";

    /// <summary>The game keeps each as mail flags, which arrive overnight. A project also sets its room's flag.</summary>
    public static readonly (string Name, int Price, string[] Flags)[] Joja =
    {
        (Membership, 5000, new[] { "JojaMember" }),
        (Minecarts.Project, 15_000, new[] { "jojaBoilerRoom", MinecartsFlag }),
        ("Panning Project", 20_000, new[] { "jojaFishTank", "ccFishTank" }),
        ("Bridge Project", 25_000, new[] { "jojaCraftsRoom", "ccCraftsRoom" }),
        ("Greenhouse Project", 35_000, new[] { "jojaPantry", GreenhouseFlag }),
        ("Bus Project", 40_000, new[] { "jojaVault", "ccVault" }),
    };

    private static Farmer Who => Game1.player;

    public static Dictionary<string, Order> Read()
    {
        static Order In(int days) => new(days > 0 ? WorldDate.Now().TotalDays + 1 + days : null);
        // For a member, a room that was finished before stands as its project.
        string FlagOf(string[] flags) => Who.mailReceived.Contains("JojaMember") ? flags[^1] : flags[0];
        var orders = Joja.Where(work => Who.hasOrWillReceiveMail(FlagOf(work.Flags)))
            .ToDictionary(work => work.Name, work => In(Who.mailReceived.Contains(FlagOf(work.Flags)) ? 0 : 1));
        if (Who.toolBeingUpgraded.Value is { } tool) orders[Bags.Describe(tool).Name] = In(Who.daysLeftForToolUpgrade.Value);
        return orders;
    }

    /// <summary>For an edit, which does not wait for the night.</summary>
    public static void RepairGreenhouse()
    {
        Who.mailReceived.Add(GreenhouseFlag);
        Game1.getFarm().greenhouseUnlocked.Value = true;
    }

    public static void Place(string name, int days)
    {
        if (Joja.FirstOrDefault(work => work.Name == name).Flags is { } flags)
        {
            foreach (string flag in flags)
            {
                if (days > 0) Game1.addMailForTomorrow(flag, noLetter: true, sendToEveryone: true);
                else Who.mailReceived.Add(flag);
            }
            if (days == 0 && flags.Contains(GreenhouseFlag)) RepairGreenhouse();
            return;
        }
        string id = $"(T){name.Replace(" ", "", StringComparison.Ordinal)}";
        if (!ItemRegistry.Exists(id) || ItemRegistry.Create(id) is not Tool { UpgradeLevel: > 0 } tool) throw new BridgeException(ErrorCode.BadEdit, $"{name} cannot be ordered.");
        if (Who.toolBeingUpgraded.Value is { } left) throw new BridgeException(ErrorCode.BadEdit, $"Clint already has the {Bags.Describe(left).Name}.");
        Who.toolBeingUpgraded.Value = tool;
        Who.daysLeftForToolUpgrade.Value = days;
    }
}
