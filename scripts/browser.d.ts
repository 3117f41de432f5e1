export function findBrowser(): string | undefined;
export function softwareVulkanEnv(): Record<string, string>;
