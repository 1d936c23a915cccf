using System.Reflection;
using HarmonyLib;

namespace StardewBench.Adapter;

/// <summary>The only place where the mod uses reflection or Harmony, and only on members of <see cref="Names"/>.</summary>
internal static class Reach
{
    private const BindingFlags Declared =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    private static readonly Harmony Harmony = new("StardewBench.Bridge");
    private static readonly Dictionary<Member, MemberInfo> Found = new();

    public static T Get<T>(this Member field, object owner) =>
        ((FieldInfo)Find(field)).GetValue(owner) is T value ? value : throw new InvalidOperationException($"{field.Type}.{field.Name} is null.");

    public static void Set(this Member field, object? owner, object value) => ((FieldInfo)Find(field)).SetValue(owner, value);

    public static object? Call(this Member method, object owner, params object?[] arguments) =>
        ((MethodInfo)Find(method)).Invoke(owner, BindingFlags.DoNotWrapExceptions, null, arguments, null);

    /// <summary>Runs a static method first. If that returns false, the game's own is skipped.</summary>
    public static void Before(this Member method, Delegate prefix) => Harmony.Patch((MethodInfo)Find(method), prefix: new(prefix.Method));

    public static void After(this Member method, Delegate postfix) => Harmony.Patch((MethodInfo)Find(method), postfix: new(postfix.Method));

    private static MemberInfo Find(Member member)
    {
        if (Found.TryGetValue(member, out MemberInfo? found)) return found;
        Type? type = AppDomain.CurrentDomain.GetAssemblies().First(assembly => assembly.GetName().Name == member.Assembly).GetType(member.Type);
        found = member.Parameters is not { } parameters
            ? type?.GetField(member.Name, Declared)
            : type?.GetMethods(Declared).FirstOrDefault(method =>
                method.Name == member.Name && method.GetParameters().Select(parameter => parameter.ParameterType.Name).SequenceEqual(parameters));
        return Found[member] = found ?? throw new MissingMemberException(member.Type, member.Name);
    }
}
